#include <stdio.h>

#include "out/soc.hpp"

using namespace mypkg;

static_assert(static_cast<int>(Soc::Ascend910_9361) == 9001 && spec(Family::Lab9).arch == Arch::DAV_5162, "");

int main() {
  const char* texts[] = {"910b3", "310p3vir02", "third", "s61", "Atlas 850", "lab92", "310B4", "910b", "x"};
  for (const char* text : texts) {
    const Result found = resolve(text, Kind::any);
    printf("%s %d %d", text, static_cast<int>(found.status), found.is_slice);
    if (found) {
      printf(" %s %u %s %d", name(found->family), found->ai_cores.value_or(0), name(device_type_of(*found)),
             slice_of(*found) == Slice::WHOLE);
    }
    printf("\n");
  }
  printf("%s %zu %zu\n", name(from_torch_npu_code(299)->soc), socs().size(), families().size());
}
