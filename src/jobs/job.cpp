#include "jobs/job.hpp"

#include "jobs/coaching.hpp"
#include "jobs/daily.hpp"
#include "jobs/deal.hpp"
#include "jobs/diagnosis.hpp"
#include "jobs/grading.hpp"
#include "jobs/importing.hpp"

namespace sudoku {
namespace {

struct Runner {
  std::string_view name;
  std::string (*run)(std::string_view json, std::string_view payload);
};

template <class Job>
constexpr Runner runner{Job::name, [](std::string_view json, std::string_view payload) {
                          const auto job = from_json<Job>(json);
                          return job ? to_json(run(*job, payload)) : std::string();
                        }};

constexpr std::array runners{
    runner<DealJob>,
    runner<DailyJob>,
    runner<GradeJob>,
    runner<AdviceJob>,
    runner<ExerciseJob>,
    runner<ReviewJob>,
    runner<DiagnoseJob>,
    Runner{find_grids_request, find_grids},
    Runner{judge_grids_request, judge_grids},
};

}  // namespace

std::string run_job(std::string_view request, std::string_view payload) {
  const std::size_t space = request.find(' ');
  for (const Runner& candidate : runners) {
    if (candidate.name == request.substr(0, space)) return candidate.run(request.substr(space + 1), payload);
  }
  return {};
}

}  // namespace sudoku
