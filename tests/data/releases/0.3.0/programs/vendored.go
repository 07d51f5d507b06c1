package main

import (
	"fmt"

	"app/out/device"
)

func main() {
	member := device.DeviceTypeFromName("310p3", "soc")
	fmt.Println(member, member.UBBytes(), member.BF16(), member.Arch(), member.Family())
}
