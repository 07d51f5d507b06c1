#include <iostream>

#include "out/device.hpp"

int main() {
  const mypkg::DeviceType it = mypkg::device_type_from_name("910b3");
  std::cout << name(it) << ' ' << ub_bytes(it) << ' ' << bf16(it) << ' ' << arch(it) << ' ' << family(it) << '\n';
}
