// Prints the device type of the SoC that the build was configured for.
#include <cstdio>

#include "soc.hpp"

int main() {
  const mypkg::Result found = mypkg::resolve(SOC_NAME, mypkg::Kind::soc);
  const mypkg::DeviceType type = mypkg::device_type_of(*found).value();
  std::printf("%s %d\n", mypkg::name(type), static_cast<int>(type));
}
