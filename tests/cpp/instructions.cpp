// Prints a SoC's instructions, by each of the ways to ask for them.
#include <iostream>

#include "platform/platform_info.h"

void print(const char* what, const map<string, vector<string>>& table) {
  for (const auto& row : table) {
    std::cout << what << ' ' << row.first << ' ';
    for (const string& type : row.second) std::cout << (&type == &row.second[0] ? "" : ",") << type;
    std::cout << '\n';
  }
}

int main(int, char** argv) {
  const fe::PlatFormInfos infos(argv[1]);
  print("types", infos.GetAICoreIntrinsicDtype());
  print("fixpipe", infos.GetFixPipeDtypeMap());
  string text;
  for (const auto& row : infos.GetAICoreIntrinsicDtype()) {
    if (infos.GetPlatformRes("AICoreintrinsicDtypeMap", row.first, text)) {
      std::cout << "text " << row.first << ' ' << text << '\n';
    }
  }
  return infos.GetPlatformRes("AICoreintrinsicDtypeMap", "Intrinsic_none", text);
}
