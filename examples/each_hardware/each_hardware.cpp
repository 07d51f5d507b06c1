// Runs a test once for each distinct hardware of a family. The cores and sizes come from soc.hpp,
// so no platform is typed by hand. It works with CANN's platform classes, and with ours.
#include <ascend_soc/soc.hpp>
#include <iostream>
#include <map>
#include <string>

#include "platform/platform_infos_def.h"
#include "tiling/platform/platform_ascendc.h"

using Sections = std::map<std::string, std::map<std::string, std::string>>;

// Keep only what your operator reads: SoCs that agree on that are one hardware to it.
// `value()` stops the test if a value is not on record.
Sections SectionsOf(const ascend_soc::Spec& spec) {
  Sections sections;
  sections["version"]["Short_SoC_version"] = ascend_soc::name(spec.family);
  sections["version"]["NpuArch"] = std::to_string(static_cast<int>(spec.arch.value()));
  sections["SoCInfo"]["core_type_list"] = spec.split_cores.value() ? "CubeCore,VectorCore" : "AICore";
  sections["SoCInfo"]["ai_core_cnt"] = std::to_string(spec.ai_cores.value());
  sections["SoCInfo"]["cube_core_cnt"] = std::to_string(spec.cube_cores.value());
  sections["SoCInfo"]["vector_core_cnt"] = std::to_string(spec.vector_cores.value());
  sections["AICoreSpec"]["ub_size"] = std::to_string(spec.ub_bytes.value());
  sections["AICoreSpec"]["l1_size"] = std::to_string(spec.l1_bytes.value());
  return sections;
}

// Each distinct hardware, with the name of its first SoC.
std::map<Sections, std::string> HardwareOf(ascend_soc::Family family) {
  std::map<Sections, std::string> hardware;
  for (const ascend_soc::Spec& spec : ascend_soc::socs()) {
    const bool has_values = spec.ai_cores.has_value();
    if (spec.family == family && has_values) hardware.emplace(SectionsOf(spec), ascend_soc::name(spec.soc));
  }
  return hardware;
}

// Your test goes here. This one shares 1000 rows among the vector cores, and wants no idle core.
bool Test(const std::string& soc, fe::PlatFormInfos& infos) {
  const uint32_t rows = 1000, cores = platform_ascendc::PlatformAscendC(&infos).GetCoreNumAiv();
  std::cout << soc << ": " << cores << " vector cores\n";
  return cores > 0 && rows / cores > 0;
}

int main() {
  bool good = true;
  for (const auto family : {ascend_soc::Family::Ascend910B, ascend_soc::Family::Ascend950}) {
    for (const auto& hardware : HardwareOf(family)) {
      fe::PlatFormInfos infos;
      infos.Init();
      for (auto section : hardware.first) infos.SetPlatformRes(section.first, section.second);
      infos.SetCoreNumByCoreType("VectorCore");
      good &= Test(hardware.second, infos);
    }
  }
  return !good;
}
