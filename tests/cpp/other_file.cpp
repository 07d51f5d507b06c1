#include <ascend_soc/soc.hpp>

const ascend_soc::Spec* record_in_another_file() { return ascend_soc::resolve("910B3").spec; }
