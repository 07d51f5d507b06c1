// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// fe::PlatFormInfos: a SoC's platform file, with the sections that a test has replaced.
#ifndef PLATFORM_INFOS_DEF_H
#define PLATFORM_INFOS_DEF_H

#include <cstdio>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "instructions.h"
#include "numbers.h"
#include "optional_infos.h"
#include "own.h"

namespace platform_ascendc {
class PlatformAscendC;
class PlatformAscendCManager;
}  // namespace platform_ascendc

namespace fe {

enum class LocalMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, RESERVED };

class PlatFormInfos {
  using Section = std::map<std::string, std::string>;
  using Sections = std::map<std::string, Section>;
  using Types = std::map<std::string, std::vector<std::string>>;
  using Key = ascend_soc_compat::Key;
  using Tables = ascend_soc_compat::Tables<>;
  using Lock = std::unique_lock<std::mutex>;

 public:
  // Answers false or 0 to everything, until sections are set.
  ASCEND_SOC_OWN constexpr PlatFormInfos()
      : mark_(), numbers_(ascend_soc_compat::no_numbers()), soc_(ascend_soc_compat::no_soc), core_num_(0) {}

  // Takes any spelling. For a name that is not one SoC's, it is as if default-constructed.
  ASCEND_SOC_OWN explicit PlatFormInfos(const char* soc) : PlatFormInfos() {
    soc_ = ascend_soc_compat::find_soc(soc);
    ReadNumbers();
    core_num_ = numbers_.rules.schedules_ai_cores ? numbers_.ai_cores : numbers_.vector_cores;
  }
  ASCEND_SOC_OWN explicit PlatFormInfos(const std::string& soc) : PlatFormInfos(soc.c_str()) {}

  ASCEND_SOC_OWN ~PlatFormInfos() = default;
  ASCEND_SOC_OWN PlatFormInfos(const PlatFormInfos&) = default;
  ASCEND_SOC_OWN PlatFormInfos(PlatFormInfos&&) = default;
  ASCEND_SOC_OWN PlatFormInfos& operator=(const PlatFormInfos&) = default;
  ASCEND_SOC_OWN PlatFormInfos& operator=(PlatFormInfos&&) = default;

  // Forgets the sections that were set. The SoC that it was built from stays.
  ASCEND_SOC_OWN bool Init() {
    const Lock lock = CheckAndLock();
    replaced_.reset();
    ReadNumbers();
    return true;
  }

  // Replaces a whole section.
  ASCEND_SOC_OWN void SetPlatformRes(const std::string& label, const Section& section) {
    const Lock lock = CheckAndLock();
    if (replaced_) strings_.check();
    strings_ = ascend_soc_compat::StringMark();
    Sections sections = replaced_ ? *replaced_ : Sections();
    sections[label] = section;
    replaced_ = std::make_shared<const Sections>(std::move(sections));
    ReadNumbers();
  }

  // The value under a section and key; false if there is none.
  ASCEND_SOC_OWN bool GetPlatformRes(const std::string& label, const std::string& key, std::string& value) const {
    const Lock lock = CheckAndLock();
    if (!Replaced(label) && label != InstructionLabel()) return GetOwnValue(label, key, value);
    Section section;
    GetSection(label, section);
    const auto found = section.find(key);
    if (found != section.end()) value = found->second;
    return found != section.end();
  }

  // A whole section. Of a SoC's own, it has only the keys that the database models.
  ASCEND_SOC_OWN bool GetPlatformRes(const std::string& label, Section& section) const {
    const Lock lock = CheckAndLock();
    return GetSection(label, section);
  }

  ASCEND_SOC_OWN void SetPlatformResWithLock(const std::string& label, const Section& section) {
    SetPlatformRes(label, section);
  }
  ASCEND_SOC_OWN
  bool GetPlatformResWithLock(const std::string& label, const std::string& key, std::string& value) const {
    return GetPlatformRes(label, key, value);
  }
  ASCEND_SOC_OWN bool GetPlatformResWithLock(const std::string& label, Section& section) const {
    return GetPlatformRes(label, section);
  }

  ASCEND_SOC_OWN Types GetAICoreIntrinsicDtype() const { return GetTypes(InstructionLabel()); }
  ASCEND_SOC_OWN Types GetVectorCoreIntrinsicDtype() const { return GetTypes(VectorLabel()); }
  ASCEND_SOC_OWN Types GetFixPipeDtypeMap() const {
    Lock lock = CheckAndLock();
    const bool was_set = Replaced(FixPipeLabel()) != nullptr;
    const bool has_fixpipe = Number(ascend_soc_compat::key_fixpipe) != 0;
    lock.unlock();
    if (was_set) return GetTypes(FixPipeLabel());
    Types types;
    for (const auto& row : has_fixpipe ? GetAICoreIntrinsicDtype() : Types()) {
      if (row.first.find("fix_pipe") != std::string::npos) types.insert(row);
    }
    return types;
  }
  ASCEND_SOC_OWN void SetAICoreIntrinsicDtype(const Types& types) { SetTypes(InstructionLabel(), types); }
  ASCEND_SOC_OWN void SetVectorCoreIntrinsicDtype(const Types& types) { SetTypes(VectorLabel(), types); }
  ASCEND_SOC_OWN void SetFixPipeDtypeMap(const Types& types) { SetTypes(FixPipeLabel(), types); }

  ASCEND_SOC_OWN void GetLocalMemSize(const LocalMemType& type, uint64_t& size) const {
    const auto& numbers = CheckedNumbers();
    const size_t index = static_cast<size_t>(type);
    size = index < static_cast<size_t>(LocalMemType::RESERVED) ? numbers.sizes[index] : 0;
  }
  ASCEND_SOC_OWN void GetLocalMemBw(const LocalMemType& type, uint64_t& bytes_per_cycle) const {
    const auto& numbers = CheckedNumbers();
    bytes_per_cycle = type == LocalMemType::L2 ? numbers.l2_rate : type == LocalMemType::HBM ? numbers.memory_rate : 0;
  }

  ASCEND_SOC_OWN uint32_t GetCoreNum() const {
    mark_.check();
    return core_num_;
  }
  ASCEND_SOC_OWN uint32_t GetCoreNumWithLock() const {
    const Lock lock = CheckAndLock();
    return core_num_;
  }
  ASCEND_SOC_OWN uint32_t GetCoreNumByType(const std::string& type) const {
    return type == "VectorCore" || type == "AIV" ? CheckedNumbers().vector_cores : CheckedNumbers().ai_cores;
  }
  ASCEND_SOC_OWN void SetCoreNum(const uint32_t& core_num) {
    const Lock lock = CheckAndLock();
    core_num_ = core_num;
  }
  ASCEND_SOC_OWN void SetCoreNumByCoreType(const std::string& type) {
    const Lock lock = CheckAndLock();
    const bool is_mixed_vector = type == "MIX_AIV" || type == "MIX_VECTOR_CORE";
    const bool is_mixed = is_mixed_vector || type == "MIX" || type == "MIX_AICORE" || type == "MIX_AIC_AIV";
    const Key mixed = ascend_soc_compat::key_mix_vector_cores;
    core_num_ = is_mixed && *Text(mixed) ? static_cast<uint32_t>(Number(mixed))
                : is_mixed_vector        ? numbers_.vector_cores
                                         : GetCoreNumByType(type);
  }

 private:
  friend class PlatformInfoManager;
  friend class platform_ascendc::PlatformAscendC;
  friend class platform_ascendc::PlatformAscendCManager;

  ASCEND_SOC_OWN static const char* InstructionLabel() { return "AICoreintrinsicDtypeMap"; }
  ASCEND_SOC_OWN static const char* VectorLabel() { return "VectorCoreintrinsicDtypeMap"; }
  ASCEND_SOC_OWN static const char* FixPipeLabel() { return "FixPipeDtypeMap"; }

  // Every public method checks the mark, since the object may be the vendor's.
  ASCEND_SOC_OWN ASCEND_SOC_SHARED Lock CheckAndLock() const {
    static std::mutex mutex;
    mark_.check();
    return Lock(mutex);
  }
  ASCEND_SOC_OWN const ascend_soc_compat::Numbers& CheckedNumbers() const {
    mark_.check();
    return numbers_;
  }

  ASCEND_SOC_OWN bool HasSoc() const { return soc_ != ascend_soc_compat::no_soc; }

  // Whether asking for the instructions gives no warning.
  ASCEND_SOC_OWN bool KnowsInstructions() const {
    const Lock lock = CheckAndLock();
    return !HasSoc() || Replaced(InstructionLabel()) || ascend_soc_compat::instructions_of<>(soc_);
  }

  ASCEND_SOC_OWN const Section* Replaced(const std::string& label) const {
    if (!replaced_) return nullptr;
    strings_.check();
    const auto found = replaced_->find(label);
    return found == replaced_->end() ? nullptr : &found->second;
  }

  // The text under a key that the database models; empty if there is none.
  ASCEND_SOC_OWN const char* Text(Key key) const {
    if (const Section* section = replaced_ ? Replaced(Tables::keys[key][0]) : nullptr) {
      const auto found = section->find(Tables::keys[key][1]);
      return found == section->end() ? "" : found->second.c_str();
    }
    return HasSoc() && Tables::files[soc_][key] ? Tables::files[soc_][key] : "";
  }
  ASCEND_SOC_OWN uint64_t Number(Key key) const { return ascend_soc_compat::number_in(Text(key)); }

  ASCEND_SOC_OWN void ReadNumbers() {
    numbers_ = ascend_soc_compat::read_numbers([this](Key key) { return Text(key); });
  }

  ASCEND_SOC_OWN bool GetOwnValue(const std::string& label, const std::string& key, std::string& value) const {
    for (size_t index = 0; HasSoc() && index < ascend_soc_compat::key_count; ++index) {
      const char* text = Tables::files[soc_][index];
      if (text && key == Tables::keys[index][1] && label == Tables::keys[index][0]) {
        if (*text) value = text;
        return *text != '\0';
      }
    }
    SayUnknown(label, key);
    return false;
  }

  ASCEND_SOC_OWN bool GetSection(const std::string& label, Section& section) const {
    if (const Section* replaced = Replaced(label)) {
      section = *replaced;
      return true;
    }
    Section own;
    bool is_known = false;
    if (label == InstructionLabel()) {
      const char* row = ascend_soc_compat::instructions_of<>(soc_);
      is_known = row != nullptr;
      for (; row && *row; row = strchr(row, '\n') + 1) {
        const char* bar = strchr(row, '|');
        own[std::string(row, bar)] = std::string(bar + 1, strchr(row, '\n'));
      }
    }
    for (size_t index = 0; HasSoc() && index < ascend_soc_compat::key_count; ++index) {
      const char* text = label == Tables::keys[index][0] ? Tables::files[soc_][index] : nullptr;
      if (text && *text) own[Tables::keys[index][1]] = text;
      is_known = is_known || text;
    }
    if (is_known) section = own;
    if (!is_known) SayUnknown(label, "");
    return is_known;
  }

  ASCEND_SOC_OWN Types GetTypes(const char* label) const {
    Section section;
    GetPlatformRes(label, section);
    Types types;
    for (const auto& row : section) {
      std::vector<std::string>& list = types[row.first];
      for (size_t start = 0; start < row.second.size(); start += list.back().size() + 1) {
        list.push_back(row.second.substr(start, row.second.find(',', start) - start));
      }
    }
    return types;
  }

  ASCEND_SOC_OWN void SetTypes(const char* label, const Types& types) {
    Section section;
    for (const auto& row : types) {
      std::string& text = section[row.first];
      for (const std::string& type : row.second) text += (&type == &row.second[0] ? "" : ",") + type;
    }
    SetPlatformRes(label, section);
  }

  // Callers read false as "the hardware lacks it", so a gap of ours must not pass in silence.
  ASCEND_SOC_OWN void SayUnknown(const std::string& label, const std::string& key) const {
    static std::map<std::pair<std::string, std::string>, bool> said;
    if (!HasSoc() || !said.emplace(std::make_pair(label, key), true).second) return;
    std::fprintf(stderr,
                 "ascend-soc: [%s]%s%s of %s is not in the database, so the answer is false, whatever the hardware "
                 "has. To supply it, call SetPlatformRes with that whole section.\n",
                 label.c_str(), key.empty() ? "" : " ", key.c_str(),
                 Tables::files[soc_][ascend_soc_compat::key_soc]);
  }

  // The vendor's answer looks like a size, so a test must learn that it forgot the key.
  ASCEND_SOC_OWN void SayIfArchIsNotFaked() const {
    static bool has_said = false;
    const Lock lock = CheckAndLock();
    const auto& key = Tables::keys[ascend_soc_compat::key_arch];
    const bool is_faked = !HasSoc() || Replaced(key[0]);
    if (has_said || !is_faked || *Text(ascend_soc_compat::key_arch)) return;
    has_said = true;
    std::fprintf(stderr, "ascend-soc: the faked platform has no [%s] %s, so GetLibApiWorkSpaceSize() is UINT32_MAX.\n",
                 key[0], key[1]);
  }

  ascend_soc_compat::Mark mark_;  // it must stay the first
  ascend_soc_compat::Numbers numbers_;
  size_t soc_;
  uint32_t core_num_;
  ascend_soc_compat::StringMark strings_;  // of the code that made replaced_
  std::shared_ptr<const Sections> replaced_;  // never changed, so copies can share it
};

}  // namespace fe

#endif  // PLATFORM_INFOS_DEF_H
