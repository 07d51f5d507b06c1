// Compiles only if the header is usable in constant expressions and beside CANN's names.
#include <ascend_soc/soc.hpp>

#include <assert.h>
#include <string.h>

#include <type_traits>

enum class NpuArch { DAV_2201 };
enum SocVersion { DAV_3510, Ascend910B3 };
struct Spec {};
int detail;

namespace soc = ascend_soc;

constexpr const soc::Spec& b3 = soc::spec(soc::Soc::Ascend910B3);
static_assert(b3.ub_bytes == 196608 && b3.ub_bytes > 1 && b3.ub_bytes <= 196608, "");
static_assert(b3.ub_bytes.value() == 196608 && b3.arch == soc::Arch::DAV_2201, "");
static_assert(b3.bf16 == true && b3.fp8 == false && b3.family == soc::Family::Ascend910B, "");
static_assert(static_cast<int>(soc::Soc::Ascend910B3) == 9, "ids are permanent");

static_assert(soc::equals(b3.generation, "A2") && !soc::equals(b3.generation, "A"), "");
static_assert(!soc::equals(soc::spec(soc::Soc::Ascend310P3).generation, "A2"), "unknown equals nothing");
static_assert(!soc::contains(soc::Soc(8999)) && soc::name(soc::Soc(8999)) == nullptr, "");

constexpr const soc::Spec& a3 = soc::spec(soc::Family::Ascend910_93);
static_assert(!a3.soc.has_value() && a3.since_cann == nullptr && soc::name(a3.soc) == nullptr, "");
static_assert(a3.ai_cores != 0 && !(a3.ai_cores < 1) && !(a3.ai_cores >= 0), "unknown is no number");
static_assert(a3.ai_cores.value_or(7) == 7, "");
static_assert(!std::is_constructible<int, decltype(a3.ai_cores)>::value, "");
static_assert(!std::is_constructible<bool, decltype(a3.bf16)>::value, "");

const soc::Spec* record_in_another_file();

int main(int argc, char**) {
  if (argc > 1) return static_cast<int>(a3.ai_cores.value());

  assert(record_in_another_file() == &b3);
  assert(soc::resolve(nullptr).status == soc::Status::unknown);
  assert(soc::resolve(nullptr).spec == nullptr);
  assert(soc::resolve("910B4vir05_1c_8g").is_slice && !soc::resolve("910B4").is_slice);
  assert(strcmp(soc::name(soc::Soc::Ascend910B4_1), "Ascend910B4-1") == 0);

  for (const soc::Spec& record : soc::socs()) {
    assert(&soc::spec(record.soc.value()) == &record);
    assert(soc::resolve(soc::name(record.soc), soc::Kind::soc).spec == &record);
    if (!record.torch_npu_code.has_value()) continue;
    const soc::Result found = soc::from_torch_npu_code(record.torch_npu_code.value());
    assert(found.spec == (record.torch_npu_code == 260 ? &soc::spec(record.family) : &record));
  }
  for (const soc::Spec& record : soc::families()) assert(&soc::spec(record.family) == &record);
  assert(!soc::from_torch_npu_code(-1));
}
