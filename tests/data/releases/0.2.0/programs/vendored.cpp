#include <cstdio>

#include "out/device.hpp"

int main() {
  const mypkg::DeviceType it = mypkg::device_type_from_name("910b", mypkg::Kind::family).value();
  std::printf("%s %s %d %d %s\n", name(it), image(it), int(max_batch(it)), bind_irq(it), *ops(it).begin());
  std::printf("%d %d\n", mypkg::device_type_from_name("x").has_value(),
              mypkg::device_type_from_torch_npu_code(224) == mypkg::DeviceType::SMALL);
}
