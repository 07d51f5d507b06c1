#include <iostream>

#include "out/device.hpp"

int main() {
  std::cout << name(mypkg::device_type_from_name("Ascend960").value()) << ' '
            << name(mypkg::device_type_from_torch_npu_code(270).value()) << ' '
            << l2_bytes(mypkg::DeviceType::A2) << '\n';
}
