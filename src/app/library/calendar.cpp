#include "app/library/calendar.hpp"

#include <chrono>

namespace sudoku {

int local_day(std::int64_t milliseconds, int utc_offset_minutes) {
  return static_cast<int>((milliseconds / 60'000 + utc_offset_minutes) / (24LL * 60));
}

int first_of_month(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  return day + 1 - static_cast<int>(static_cast<unsigned>(date.day()));
}

}  // namespace sudoku
