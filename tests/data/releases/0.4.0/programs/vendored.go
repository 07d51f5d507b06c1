package main

import (
	"fmt"

	"app/out/device"
)

func main() {
	fmt.Println(device.DeviceTypeFromName("Ascend960", ""))
	fmt.Println(device.DeviceTypeFromTorchNPUCode(270))
}
