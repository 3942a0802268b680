#include "jobs/daily.hpp"

#include "generate/daily.hpp"

namespace sudoku {

Board run(const DailyJob& job, std::string_view /*payload*/) {
  return daily_puzzle(job.day, job.level).givens();
}

}  // namespace sudoku
