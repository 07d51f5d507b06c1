// Prints the device type that the build was configured for.
#include "device_type.hpp"

#include <cstdio>

int main() {
  constexpr mypkg::DeviceType type = mypkg::DeviceType::DEVICE_TYPE;
  static_assert(max_batch(type) >= 32, "the kernels need batches of 32");
  std::printf("%s %d\n", name(type), static_cast<int>(type));
}
