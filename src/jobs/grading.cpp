#include "jobs/grading.hpp"

#include "logic/find_level.hpp"

namespace sudoku {

Level run(const GradeJob& job, std::string_view /*payload*/) { return find_level(job.givens); }

}  // namespace sudoku
