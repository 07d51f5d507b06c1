// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// For tests only. Replaces CANN's tiling/platform/platform_ascendc.h and the library behind it.
// Objects of ours and of that library cannot be passed from one to the other.
#ifndef PLATFORM_ASCENDC_H
#define PLATFORM_ASCENDC_H

#include <dlfcn.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <mutex>
#include <new>

#include "../../ascend_soc_compat/infos.h"

#if !defined(__NPU_DEVICE__) && !defined(__ASCC_DEVICE__)
#define ASCENDC_ASSERT(condition, behaviour) \
  do {                                       \
    if (!(condition)) {                      \
      behaviour;                             \
      std::raise(SIGABRT);                   \
    }                                        \
  } while (false)
#elif !defined(ASCC_ASCENDC_ASSERT)
#define ASCC_ASCENDC_ASSERT
#define ASCENDC_ASSERT(condition, behaviour)
#endif

namespace platform_ascendc {

enum class CoreMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, FB, BT, RESERVED };
enum class ReservedSize { RESERVED_SIZE_8K, RESERVED_SIZE_16K, RESERVED_SIZE_32K };

class PlatformAscendC {
 public:
  PlatformAscendC() = delete;
  ASCEND_SOC_OWN constexpr explicit PlatformAscendC(fe::PlatFormInfos* infos) : infos_(infos), reserved_(0) {}

  ASCEND_SOC_OWN SocVersion GetSocVersion() const { return numbers().rules.version; }
  ASCEND_SOC_OWN NpuArch GetCurNpuArch() const { return numbers().arch; }

  ASCEND_SOC_OWN uint32_t GetCoreNum() const { return infos().GetCoreNum(); }
  ASCEND_SOC_OWN uint32_t GetCoreNumAic() const { return numbers().cube_tasks; }
  ASCEND_SOC_OWN uint32_t GetCoreNumAiv() const { return numbers().vector_tasks; }
  ASCEND_SOC_OWN uint32_t GetCoreNumVector() const {
    return numbers().rules.extra_vector_cores ? numbers().vector_cores : 0;
  }
  ASCEND_SOC_OWN uint32_t GetVecRegLen() const { return numbers().vector_register_bytes; }

  // The bytes that a kernel can use.
  ASCEND_SOC_OWN void GetCoreMemSize(const CoreMemType& type, uint64_t& size) const {
    const size_t index = static_cast<size_t>(type);
    const uint64_t whole = index < ascend_soc_compat::memory_type_count ? numbers().sizes[index] : 0;
    const uint64_t kept = type == CoreMemType::UB   ? uint64_t{numbers().rules.held_back} + reserved_
                          : type == CoreMemType::L1 ? numbers().rules.held_back
                                                    : 0;
    size = whole > kept ? whole - kept : 0;
  }
  ASCEND_SOC_OWN void GetCoreMemBw(const CoreMemType& type, uint64_t& bytes_per_cycle) const {
    infos().GetLocalMemBw(static_cast<fe::LocalMemType>(type), bytes_per_cycle);
  }

  // Takes bytes off the unified buffer. A later call replaces the reserve.
  ASCEND_SOC_OWN void ReserveLocalMemory(ReservedSize size) {
    switch (size) {
      case ReservedSize::RESERVED_SIZE_8K: reserved_ = 8 * 1024; break;
      case ReservedSize::RESERVED_SIZE_16K: reserved_ = 16 * 1024; break;
      case ReservedSize::RESERVED_SIZE_32K: reserved_ = 32 * 1024; break;
    }
  }

  ASCEND_SOC_OWN uint32_t GetLibApiWorkSpaceSize() const {
    if (numbers().arch == NpuArch::DAV_RESV) infos().SayIfArchIsNotFaked();
    return numbers().api_workspace;
  }
  ASCEND_SOC_OWN uint32_t GetResCubeGroupWorkSpaceSize() const { return numbers().rules.cube_group_workspace; }
  ASCEND_SOC_OWN uint32_t GetResGroupBarrierWorkSpaceSize() const { return numbers().rules.barrier_workspace; }

  // How many blocks run `slices` vector tasks; 0 if there are too few cube cores for them.
  ASCEND_SOC_OWN uint32_t CalcTschNumBlocks(uint32_t slices, uint32_t cube_cores, uint32_t vector_cores) const {
    if (cube_cores == 0 || cube_cores > vector_cores) return slices;
    const uint32_t ratio = vector_cores / cube_cores;
    const uint32_t blocks = slices / ratio + (slices % ratio != 0);
    return ratio == 2 && blocks > cube_cores ? 0 : blocks;
  }
  ASCEND_SOC_OWN uint32_t CalcTschBlockDim(uint32_t slices, uint32_t cube_cores, uint32_t vector_cores) const {
    return CalcTschNumBlocks(slices, cube_cores, vector_cores);
  }

 private:
  ASCEND_SOC_OWN const fe::PlatFormInfos& infos() const {
    if (!infos_) ascend_soc_compat::stop("PlatformAscendC was made from a null pointer.");
    return *infos_;
  }
  ASCEND_SOC_OWN const ascend_soc_compat::Numbers& numbers() const { return infos().CheckedNumbers(); }

  fe::PlatFormInfos* infos_;
  uint32_t reserved_;
};

class PlatformAscendCManager {
 public:
  PlatformAscendCManager() = delete;

  // The one instance of the process; the first call that succeeds chooses its SoC. With no
  // name, that is SOC_VERSION's, else the runtime's. Null for a SoC that cannot be answered for.
  ASCEND_SOC_OWN static PlatformAscendC* GetInstance(const char* soc = nullptr) {
    State& state = TheState();
    if (state.is_chosen.load(std::memory_order_acquire)) return &state.platform;
    const std::lock_guard<std::mutex> lock(state.choosing);
    if (state.is_chosen.load(std::memory_order_relaxed)) return &state.platform;
    return Choose(state, soc ? fe::PlatFormInfos(soc) : OfThisMachine());
  }

  // For tests: points the one instance at another SoC, and returns it. For a SoC that cannot be
  // answered for, it gives null and changes nothing. No other thread may be using the instance.
  ASCEND_SOC_OWN static PlatformAscendC* SwitchTo(const char* soc) {
    State& state = TheState();
    const std::lock_guard<std::mutex> lock(state.choosing);
    return Choose(state, fe::PlatFormInfos(soc));
  }

 private:
  // It holds no string, so code for both ABIs of std::string shares it. Its tag is the same in both.
  struct __attribute__((abi_tag("ascend_soc"))) State {
    State() : is_chosen(false), platform(&infos) {}
    std::atomic<bool> is_chosen;
    std::mutex choosing;
    fe::PlatFormInfos infos;
    PlatformAscendC platform;
  };

  // It is never destroyed, so that the destructors of other static objects can still ask.
  ASCEND_SOC_SHARED static State& TheState() {
    alignas(State) static char storage[sizeof(State)];
    static State* const state = new (storage) State;
    return *state;
  }

  ASCEND_SOC_OWN static PlatformAscendC* Choose(State& state, const fe::PlatFormInfos& infos) {
    const auto& numbers = infos.numbers_;
    if (numbers.rules.version == ascend_soc_compat::no_rules().version || numbers.ai_cores == 0) return nullptr;
    state.infos = infos;
    state.platform = PlatformAscendC(&state.infos);
    state.is_chosen.store(true, std::memory_order_release);
    return &state.platform;
  }

  ASCEND_SOC_OWN static fe::PlatFormInfos OfThisMachine() {
    const char* setting = std::getenv("SOC_VERSION");
    if (!setting || !*setting) return fe::PlatFormInfos(RuntimeSoc(RTLD_LAZY));

    const char* kind = std::getenv("ASCEND_SOC_KIND");
    if (ascend_soc::resolve(setting).status == ascend_soc::Status::ambiguous && !ascend_soc::equals(kind, "soc")) {
      std::fprintf(stderr, "ascend-soc: SOC_VERSION=%s has two meanings. Name a SoC, or set ASCEND_SOC_KIND=soc.\n",
                   setting);
      return fe::PlatFormInfos("");
    }

    // Loading the runtime would start it, so it is asked only if it is there already.
    static bool has_warned = false;
    const fe::PlatFormInfos chosen(setting);
    const std::string here = RuntimeSoc(RTLD_LAZY | RTLD_NOLOAD);
    const bool is_another = !here.empty() && ascend_soc_compat::find_soc(here.c_str()) != chosen.soc_;
    if (!has_warned && chosen.HasSoc() && is_another) {
      has_warned = true;
      std::fprintf(stderr, "ascend-soc: SOC_VERSION is %s, but the runtime names %s. The answers are for %s.\n",
                   setting, here.c_str(), setting);
    }
    return chosen;
  }

  // Empty if the runtime does not say. It stays open: once asked, it may have started threads.
  ASCEND_SOC_OWN static std::string RuntimeSoc(int flags) {
    void* runtime = dlopen("libruntime.so", flags);
    void* function = dlsym(runtime ? runtime : RTLD_DEFAULT, "rtGetSocVersion");
    char name[128] = {};
    const bool told = function && reinterpret_cast<int (*)(char*, uint32_t)>(function)(name, sizeof name - 1) == 0;
    return told ? name : "";
  }
};

}  // namespace platform_ascendc

#endif  // PLATFORM_ASCENDC_H
