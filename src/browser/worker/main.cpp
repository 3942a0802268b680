#include <emscripten/bind.h>

#include "jobs/job.hpp"

namespace {

std::string run_job(const std::string& request, const std::string& payload) {
  return sudoku::run_job(request, payload);
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) { emscripten::function("run_job", &run_job); }
