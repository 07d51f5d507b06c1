#pragma once

#include <algorithm>
#include <chrono>

// The optimiser must assume that `value`, and all of memory, is read and changed here.
template <class T>
inline void escape(T& value) {
  asm volatile("" : "+r"(value) : : "memory");
}

template <class Work>
double nanoseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

// The time of one call, in the best of several rounds.
template <class Call>
double nanoseconds_each(int calls, Call call) {
  double best = 1e30;
  for (int round = 0; round < 15; ++round) {
    best = std::min(best, nanoseconds([&] {
      for (int index = 0; index < calls; ++index) call(index);
    }));
  }
  return best / calls;
}
