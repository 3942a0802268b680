#include "jobs/deal.hpp"

#include "sudoku/generate/generate.hpp"

namespace sudoku {

Board run(const DealJob& job, std::string_view /*payload*/) { return generate(job.level, job.seed).givens(); }

}  // namespace sudoku
