// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// fe::OptionalInfos: the options of a compilation.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "own.h"

namespace fe {

class OptionalInfos {
  using Types = std::map<std::string, std::vector<std::string>>;

 public:
  ASCEND_SOC_OWN OptionalInfos() = default;
  ASCEND_SOC_OWN ~OptionalInfos() = default;
  ASCEND_SOC_OWN OptionalInfos(const OptionalInfos&) = default;
  ASCEND_SOC_OWN OptionalInfos(OptionalInfos&&) = default;
  ASCEND_SOC_OWN OptionalInfos& operator=(const OptionalInfos&) = default;
  ASCEND_SOC_OWN OptionalInfos& operator=(OptionalInfos&&) = default;

  ASCEND_SOC_OWN bool Init() {
    *this = OptionalInfos();
    return true;
  }
  ASCEND_SOC_OWN std::string GetSocVersion() const { return soc_version_; }
  ASCEND_SOC_OWN std::string GetCoreType() const { return core_type_; }
  ASCEND_SOC_OWN uint32_t GetAICoreNum() const { return ai_core_num_; }
  ASCEND_SOC_OWN std::string GetL1FusionFlag() const { return l1_fusion_flag_; }
  ASCEND_SOC_OWN Types GetFixPipeDtypeMap() const { return fix_pipe_types_; }
  ASCEND_SOC_OWN void SetSocVersion(const std::string& soc_version) { soc_version_ = soc_version; }
  ASCEND_SOC_OWN void SetSocVersionWithLock(const std::string& soc_version) { soc_version_ = soc_version; }
  ASCEND_SOC_OWN void SetCoreType(const std::string& core_type) { core_type_ = core_type; }
  ASCEND_SOC_OWN void SetAICoreNum(uint32_t ai_core_num) { ai_core_num_ = ai_core_num; }
  ASCEND_SOC_OWN void SetL1FusionFlag(const std::string& flag) { l1_fusion_flag_ = flag; }
  ASCEND_SOC_OWN void SetFixPipeDtypeMap(const Types& types) { fix_pipe_types_ = types; }

 private:
  std::string soc_version_, core_type_, l1_fusion_flag_;
  uint32_t ai_core_num_ = 0;
  Types fix_pipe_types_;
};

}  // namespace fe
