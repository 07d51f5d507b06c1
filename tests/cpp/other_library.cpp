// Stands for the vendor's library: the same names, another layout, and maps of those objects.
#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace fe {

struct PlatformInfo {
  std::string names[20];
};
struct OptionalInfo {
  std::map<int, int> options;
};

class PlatFormInfos {
 public:
  bool Init();
  uint32_t GetCoreNum() const { return cores_; }
  void SetCoreNum(const uint32_t& cores) { cores_ = cores; }
  uint32_t GetCoreNumByType(const std::string& type) const { return type == *type_ ? cores_ : 0; }

 private:
  uint32_t cores_ = 0;
  std::shared_ptr<std::string> type_;
};

bool PlatFormInfos::Init() {
  type_ = std::make_shared<std::string>("AIV");
  return true;
}

class OptionalInfos {
 public:
  std::string GetSocVersion() const { return "theirs" + name_; }

 private:
  std::string name_;
};

class PlatformInfoManager {
 public:
  static PlatformInfoManager& Instance() {
    static PlatformInfoManager instance;
    return instance;
  }
  std::map<std::string, PlatFormInfos> infos;
  std::map<std::string, PlatformInfo> structs;
  OptionalInfo options;
};

}  // namespace fe

namespace platform_ascendc {

class PlatformAscendC {
 public:
  explicit PlatformAscendC(fe::PlatFormInfos* infos) : infos_(*infos) {}
  uint32_t GetCoreNumAiv() const { return infos_.GetCoreNumByType("AIV"); }

 private:
  fe::PlatFormInfos infos_;
};

}  // namespace platform_ascendc

fe::PlatFormInfos* their_infos() {
  fe::PlatformInfoManager& manager = fe::PlatformInfoManager::Instance();
  fe::PlatFormInfos infos;
  infos.Init();
  infos.SetCoreNum(7);
  manager.structs["a"] = fe::PlatformInfo();
  manager.options = fe::OptionalInfo();
  return &(manager.infos["a"] = infos);
}

fe::OptionalInfos* their_options() {
  static fe::OptionalInfos options;
  return &options;
}

std::string their_answers() {
  const uint32_t cores = platform_ascendc::PlatformAscendC(their_infos()).GetCoreNumAiv() + their_infos()->GetCoreNum();
  return fe::OptionalInfos().GetSocVersion() + " " + std::to_string(cores);
}
