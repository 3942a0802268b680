#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <source_location>
#include <string_view>

/// Each fuzzer defines this: what must hold for any bytes at all.
void fuzz(std::string_view bytes);

/// Ends the run as a finding unless `holds`.
inline void require(bool holds, std::source_location place = std::source_location::current()) {
  if (holds) return;
  std::fprintf(stderr, "%s:%u: a requirement does not hold\n", place.file_name(), place.line());
  std::abort();
}

// NOLINTNEXTLINE(misc-definitions-in-headers): a fuzzer is one source file
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
