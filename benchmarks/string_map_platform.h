// The baseline. It is our own code, not the vendor's, and works as that is described to:
// it parses a platform file into string maps, and each call takes a lock, looks strings
// up and converts the text to a number.
#pragma once

#include <fstream>
#include <map>
#include <mutex>
#include <string>

class StringMapPlatform {
 public:
  static StringMapPlatform* GetInstance(const char* path) {
    static StringMapPlatform instance(path);
    return &instance;
  }

  int GetSocVersion() {
    static const std::map<std::string, int> versions = {
        {"Ascend910", 0}, {"Ascend910B", 1}, {"Ascend910_93", 1}, {"Ascend310P", 2}, {"Ascend950", 4}};
    return versions.at(Text("version", "Short_SoC_version"));
  }
  uint32_t GetCoreNumAiv() {
    const bool split = Text("SoCInfo", "core_type_list") == "CubeCore,VectorCore";
    return static_cast<uint32_t>(std::stoul(Text("SoCInfo", split ? "vector_core_cnt" : "ai_core_cnt")));
  }
  uint64_t GetUbSize() { return std::stoull(Text("AICoreSpec", "ub_size")) - (GetSocVersion() == 1 ? 256 : 0); }

 private:
  explicit StringMapPlatform(const char* path) {
    std::ifstream file(path);
    std::string line, section;
    while (std::getline(file, line)) {
      const size_t equals = line.find('=');
      if (equals != std::string::npos) {
        sections_[section][line.substr(0, equals)] = line.substr(equals + 1);
      } else if (line.size() > 2 && line[0] == '[') {
        section = line.substr(1, line.size() - 2);
      }
    }
  }

  std::string Text(const std::string& section, const std::string& key) {
    const std::lock_guard<std::mutex> lock(mutex_);
    return sections_.at(section).at(key);
  }

  std::mutex mutex_;
  std::map<std::string, std::map<std::string, std::string>> sections_;
};
