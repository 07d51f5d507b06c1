package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"app/out/device"
	"app/out/soc"
)

func main() {
	member, found := device.DeviceTypeFromName("910b", "")
	fmt.Println(member, found, member.Image(), member.MaxBatch(), member.BindIrq(), member.Ops())
	fmt.Println(device.DeviceTypeFromTorchNPUCode(224))

	spec, _ := soc.Resolve("910b2", soc.KindAny)
	text, _ := json.Marshal(spec)
	fmt.Println(string(text), spec.AICores.Or(0), spec.Generation.Is("A2"))
	fmt.Println(soc.DeviceTypeOf(spec))
	fmt.Println(soc.SliceOf("910B4vir05_1c_8g", soc.KindSoc))
	_, err := soc.FromDCMI("Ascend910", "9392")
	fmt.Println(errors.Is(err, soc.ErrUnsupported), soc.SocLab90 == soc.SocLab91)
}
