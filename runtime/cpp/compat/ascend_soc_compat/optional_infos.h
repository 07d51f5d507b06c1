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
  ASCEND_SOC_OWN std::string GetSocVersion() const { return Checked().soc_version_; }
  ASCEND_SOC_OWN std::string GetCoreType() const { return Checked().core_type_; }
  ASCEND_SOC_OWN uint32_t GetAICoreNum() const { return Checked().ai_core_num_; }
  ASCEND_SOC_OWN std::string GetL1FusionFlag() const { return Checked().l1_fusion_flag_; }
  ASCEND_SOC_OWN Types GetFixPipeDtypeMap() const { return Checked().fix_pipe_types_; }
  ASCEND_SOC_OWN void SetSocVersion(const std::string& soc_version) { Checked().soc_version_ = soc_version; }
  ASCEND_SOC_OWN void SetSocVersionWithLock(const std::string& soc_version) { SetSocVersion(soc_version); }
  ASCEND_SOC_OWN void SetCoreType(const std::string& core_type) { Checked().core_type_ = core_type; }
  ASCEND_SOC_OWN void SetAICoreNum(uint32_t ai_core_num) { Checked().ai_core_num_ = ai_core_num; }
  ASCEND_SOC_OWN void SetL1FusionFlag(const std::string& flag) { Checked().l1_fusion_flag_ = flag; }
  ASCEND_SOC_OWN void SetFixPipeDtypeMap(const Types& types) { Checked().fix_pipe_types_ = types; }

 private:
  // Every public method checks the mark, since the object may be the vendor's.
  ASCEND_SOC_OWN const OptionalInfos& Checked() const {
    mark_.check();
    strings_.check();
    return *this;
  }
  ASCEND_SOC_OWN OptionalInfos& Checked() {
    mark_.check();
    strings_.check();
    return *this;
  }

  ascend_soc_compat::Mark mark_;  // it must stay the first
  ascend_soc_compat::StringMark strings_;
  std::string soc_version_, core_type_, l1_fusion_flag_;
  uint32_t ai_core_num_ = 0;
  Types fix_pipe_types_;
};

}  // namespace fe
