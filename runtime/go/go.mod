// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.

module ascendsoc

go 1.21
