#include "app/library/calendar.hpp"

#include <chrono>

namespace sudoku {
namespace {

std::chrono::year_month_day date_of(int day) { return std::chrono::sys_days{std::chrono::days{day}}; }

}  // namespace

int local_day(std::int64_t milliseconds, int utc_offset_minutes) {
  return static_cast<int>((milliseconds / 60'000 + utc_offset_minutes) / (24LL * 60));
}

int first_of_month(int day) { return day + 1 - static_cast<int>(static_cast<unsigned>(date_of(day).day())); }

Text short_date(int day, int today) {
  const bool this_year = date_of(day).year() == date_of(today).year();
  return date(day, this_year ? DateStyle::day_and_month : DateStyle::day_month_and_year);
}

}  // namespace sudoku
