module benchmark

go 1.21

require ascendsoc v0.0.0

replace ascendsoc => ../../generated/go
