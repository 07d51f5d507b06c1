// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// Keeps our classes apart from the vendor's, which have the same names and another layout.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

// Gives a function or struct a symbol of its own, so that the linker never takes it for the vendor's.
// Programs declare the classes ahead, with no tag. So each member has it, the implicit ones too.
// Code for another ABI of std::string gets other symbols too, since the strings inside differ.
#if defined(_GLIBCXX_USE_CXX11_ABI) && !_GLIBCXX_USE_CXX11_ABI
#define ASCEND_SOC_OWN __attribute__((abi_tag("ascend_soc_old_string")))
#else
#define ASCEND_SOC_OWN __attribute__((abi_tag("ascend_soc")))
#endif

// For a function whose static variables a program shares with its libraries, even if they hide their symbols.
#define ASCEND_SOC_SHARED __attribute__((visibility("default")))

namespace ascend_soc_compat {

[[noreturn]] inline void stop(const char* cause) {
  std::fprintf(stderr, "ascend-soc: %s\n", cause);
  std::abort();
}

// The first member of an object that we made. The vendor's object has a count or a pointer there.
class Mark {
 public:
  constexpr Mark() : value_(ours) {}
  Mark(const Mark& other) : value_(ours) { other.check(); }
  Mark& operator=(const Mark& other) {
    check();
    other.check();
    return *this;
  }

  void check() const {
    if (value_ == ours) return;
    stop("this fe::PlatFormInfos or fe::OptionalInfos was not made by our platform headers, "
         "but probably by CANN's library. "
         "Our headers are for tests only: build an operator that CANN loads with the vendor's headers.");
  }

 private:
  enum : uint64_t { ours = 0xA5CE2D50C0FFEE01 };
  uint64_t value_;
};

// Stands beside strings, which code for the other ABI of std::string would misread.
class StringMark {
 public:
  ASCEND_SOC_OWN constexpr StringMark() : size_(sizeof(std::string)) {}

  ASCEND_SOC_OWN void check() const {
    if (size_ == sizeof(std::string)) return;
    stop("this faked fe::PlatFormInfos or fe::OptionalInfos was made by code for the other ABI of std::string. "
         "Build the test and the library with the same _GLIBCXX_USE_CXX11_ABI.");
  }

 private:
  size_t size_;
};

}  // namespace ascend_soc_compat
