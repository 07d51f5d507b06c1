// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// fe::PlatformInfoManager: the platform of any SoC, by its name.
#ifndef PLATFORM_INFO_H
#define PLATFORM_INFO_H

#include "info_structs.h"
#include "infos.h"

namespace ascend_soc_compat {

// The vendor's manager has a map of fe::PlatFormInfos too. The map's nodes and their allocator are
// named after the mapped type alone, so ours needs a type of its own.
struct ASCEND_SOC_OWN StoredInfos : fe::PlatFormInfos {
  StoredInfos() = default;
  StoredInfos(const fe::PlatFormInfos& infos) : fe::PlatFormInfos(infos) {}
};

inline void fill(std::string& member, const char* text) { member = text; }
template <class T>
void fill(T& member, const char* text) {
  member = static_cast<T>(number_in(text));
}

}  // namespace ascend_soc_compat

namespace fe {

// Methods give 0 for success, and 0xFFFFFFFF for a SoC that cannot be answered for.
class PlatformInfoManager {
  using Lock = std::lock_guard<std::mutex>;
  enum : uint32_t { success = 0, failure = 0xFFFFFFFF };

 public:
  ASCEND_SOC_OWN ~PlatformInfoManager() = default;
  PlatformInfoManager(const PlatformInfoManager&) = delete;
  PlatformInfoManager& operator=(const PlatformInfoManager&) = delete;

  ASCEND_SOC_OWN ASCEND_SOC_SHARED static PlatformInfoManager& Instance() {
    static PlatformInfoManager instance;
    return instance;
  }
  // A second manager, which shares nothing with the first.
  ASCEND_SOC_OWN ASCEND_SOC_SHARED static PlatformInfoManager& GeInstance() {
    static PlatformInfoManager instance;
    return instance;
  }

  ASCEND_SOC_OWN uint32_t InitializePlatformInfo() { return success; }
  ASCEND_SOC_OWN uint32_t Finalize() {
    const Lock lock(mutex_);
    platform_info_map_.clear();
    platform_infos_map_.clear();
    return success;
  }

  // Chooses the SoC for GetPlatformInfoWithOutSocVersion.
  ASCEND_SOC_OWN void SetOptionalCompilationInfo(const OptionalInfo& options) {
    const Lock lock(mutex_);
    opti_compilation_info_ = options;
  }
  ASCEND_SOC_OWN void SetOptionalCompilationInfo(const OptionalInfos& options) {
    OptionalInfo plain;
    plain.soc_version = options.GetSocVersion();
    plain.core_type = options.GetCoreType();
    plain.ai_core_num = options.GetAICoreNum();
    plain.l1_fusion_flag = options.GetL1FusionFlag();
    SetOptionalCompilationInfo(plain);
  }

  ASCEND_SOC_OWN uint32_t GetPlatformInfo(const std::string& soc, PlatformInfo& info, OptionalInfo& options) {
    const Lock lock(mutex_);
    const auto faked = platform_info_map_.find(soc);
    PlatFormInfos infos;
    if (faked == platform_info_map_.end() && !Find(soc, infos)) return failure;
    info = faked == platform_info_map_.end() ? AsStruct(infos) : faked->second;
    options = opti_compilation_info_;
    return success;
  }
  ASCEND_SOC_OWN uint32_t GetPlatformInfos(const std::string& soc, PlatFormInfos& infos, OptionalInfos& options) {
    const Lock lock(mutex_);
    if (!Find(soc, infos)) return failure;
    options.SetSocVersion(opti_compilation_info_.soc_version);
    options.SetCoreType(opti_compilation_info_.core_type);
    options.SetAICoreNum(opti_compilation_info_.ai_core_num);
    options.SetL1FusionFlag(opti_compilation_info_.l1_fusion_flag);
    options.SetFixPipeDtypeMap(infos.KnowsInstructions() ? infos.GetFixPipeDtypeMap() : PlatFormInfos::Types());
    return success;
  }
  ASCEND_SOC_OWN uint32_t GetPlatformInfoWithOutSocVersion(PlatformInfo& info, OptionalInfo& options) {
    return GetPlatformInfo(ChosenSoc(), info, options);
  }
  ASCEND_SOC_OWN uint32_t GetPlatformInfoWithOutSocVersion(PlatFormInfos& infos, OptionalInfos& options) {
    return GetPlatformInfos(ChosenSoc(), infos, options);
  }

  ASCEND_SOC_OWN uint32_t UpdatePlatformInfos(const std::string& soc, const PlatFormInfos& infos) {
    const Lock lock(mutex_);
    if (soc.empty()) return failure;
    platform_infos_map_[soc] = infos;
    return success;
  }
  ASCEND_SOC_OWN uint32_t UpdatePlatformInfos(const PlatFormInfos& infos) {
    return UpdatePlatformInfos(ChosenSoc(), infos);
  }

  // The vendor's are private, and tests write them after `#define private public`. That comes
  // too late where this header is included first. What a test puts here wins over the database.
  std::map<std::string, PlatformInfo> platform_info_map_;
  std::map<std::string, ascend_soc_compat::StoredInfos> platform_infos_map_;
  OptionalInfo opti_compilation_info_;

 private:
  ASCEND_SOC_OWN PlatformInfoManager() = default;

  ASCEND_SOC_OWN std::string ChosenSoc() {
    const Lock lock(mutex_);
    return opti_compilation_info_.soc_version;
  }

  ASCEND_SOC_OWN bool Find(const std::string& soc, PlatFormInfos& infos) const {
    const auto faked = platform_infos_map_.find(soc);
    if (faked != platform_infos_map_.end()) {
      infos = faked->second;
      return true;
    }
    PlatFormInfos found(soc);
    if (found.numbers_.ai_cores == 0) return false;
    found.SetCoreNum(0);  // as in the vendor's, until SetCoreNumByCoreType
    infos = found;
    return true;
  }

  ASCEND_SOC_OWN static PlatformInfo AsStruct(const PlatFormInfos& infos) {
    using namespace ascend_soc_compat;
    PlatformInfo info;
    fill(info.str_info.aic_version, infos.Text(key_aic_version));
    fill(info.str_info.ccec_aic_version, infos.Text(key_cube_target));
    fill(info.str_info.ccec_aiv_version, infos.Text(key_vector_target));
    fill(info.str_info.short_soc_version, infos.Text(key_family));
    fill(info.soc_info.ai_core_cnt, infos.Text(key_ai_cores));
    fill(info.soc_info.vector_core_cnt, infos.Text(key_vector_cores));
    fill(info.soc_info.ai_cpu_cnt, infos.Text(key_ai_cpus));
    fill(info.soc_info.memory_size, infos.Text(key_memory_bytes));
    fill(info.soc_info.l2_size, infos.Text(key_l2_bytes));
    fill(info.ai_core_spec.cube_freq, infos.Text(key_cube_mhz));
    fill(info.ai_core_spec.cube_m_size, infos.Text(key_cube_m));
    fill(info.ai_core_spec.cube_n_size, infos.Text(key_cube_n));
    fill(info.ai_core_spec.cube_k_size, infos.Text(key_cube_k));
    fill(info.ai_core_spec.l0_a_size, infos.Text(key_l0a_bytes));
    fill(info.ai_core_spec.l0_b_size, infos.Text(key_l0b_bytes));
    fill(info.ai_core_spec.l0_c_size, infos.Text(key_l0c_bytes));
    fill(info.ai_core_spec.l1_size, infos.Text(key_l1_bytes));
    fill(info.ai_core_spec.ub_size, infos.Text(key_ub_bytes));
    fill(info.ai_core_spec.ubblock_size, infos.Text(key_ub_block_bytes));
    fill(info.ai_core_spec.ubbank_num, infos.Text(key_ub_banks));
    fill(info.ai_core_spec.ubbank_group_num, infos.Text(key_ub_bank_groups));
    fill(info.ai_core_memory_rates.ddr_rate, infos.Text(key_memory_bytes_per_cycle));
    fill(info.ai_core_memory_rates.l2_rate, infos.Text(key_l2_bytes_per_cycle));
    if (infos.KnowsInstructions()) info.ai_core_intrinsic_dtype_map = infos.GetAICoreIntrinsicDtype();
    return info;
  }

  std::mutex mutex_;
};

}  // namespace fe

#endif  // PLATFORM_INFO_H
