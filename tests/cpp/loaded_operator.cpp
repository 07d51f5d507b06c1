// An operator that a test program loads. With LOADS, it is that program, which has the same code too.
#include <cstdio>

#include "ascend_soc_platform.h"

using platform_ascendc::PlatformAscendC;
using platform_ascendc::PlatformAscendCManager;

// Prints the cores of the one instance, those of a platform that it fakes, and whether the manager knows "Lab".
static void print_answers(const char* faked_cores) {
  fe::PlatFormInfos faked, lab;
  fe::OptionalInfos options;
  faked.Init();
  faked.SetPlatformRes("SoCInfo", {{"ai_core_cnt", faked_cores}});
  const bool knows_lab = fe::PlatformInfoManager::Instance().GetPlatformInfos("Lab", lab, options) == 0;
  std::printf("%u %u %s\n", PlatformAscendCManager::GetInstance()->GetCoreNumAic(),
              PlatformAscendC(&faked).GetCoreNumAic(), knows_lab ? "lab" : "none");
}

#ifdef LOADS
int main(int count, char** words) {
  if (count > 2) {
    fe::PlatFormInfos infos("Ascend910B3");
    if (words[2] == std::string("faked")) infos.SetPlatformRes("SoCInfo", {{"ai_core_cnt", "3"}});
    reinterpret_cast<void (*)(fe::PlatFormInfos*)>(dlsym(dlopen(words[1], RTLD_NOW), "print_cores"))(&infos);
    return 0;
  }
  PlatformAscendCManager::SwitchTo("Ascend310P3");
  fe::PlatformInfoManager::Instance().UpdatePlatformInfos("Lab", fe::PlatFormInfos("Ascend910B1"));
  print_answers("3");
  reinterpret_cast<void (*)()>(dlsym(dlopen(words[1], RTLD_NOW), "tile"))();
}
#else
extern "C" __attribute__((visibility("default"))) void tile() { print_answers("5"); }
extern "C" __attribute__((visibility("default"))) void print_cores(fe::PlatFormInfos* infos) {
  std::string cores;
  infos->GetPlatformRes("SoCInfo", "ai_core_cnt", cores);
  std::printf("%s", cores.c_str());
}
#endif
