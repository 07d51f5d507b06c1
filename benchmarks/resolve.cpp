// Prints the nanoseconds of resolve() and of std::map::find, for exact names in random order.
#include <ascend_soc/soc.hpp>
#include <cstdio>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "timing.h"

int main() {
  std::map<std::string, const ascend_soc::Spec*> by_name;
  for (const auto& spec : ascend_soc::socs()) by_name[ascend_soc::name(spec.soc)] = &spec;
  std::vector<const char*> names;
  for (const auto& spec : ascend_soc::socs()) names.insert(names.end(), 100, ascend_soc::name(spec.soc));
  std::shuffle(names.begin(), names.end(), std::mt19937(1));

  const int calls = static_cast<int>(names.size());
  const double ours = nanoseconds_each(calls, [&](int index) {
    const ascend_soc::Spec* found = ascend_soc::resolve(names[index], ascend_soc::Kind::soc).spec;
    escape(found);
  });
  const double map = nanoseconds_each(calls, [&](int index) {
    const ascend_soc::Spec* found = by_name.find(names[index])->second;
    escape(found);
  });
  std::printf("%f %f\n", ours, map);
}
