sudoku_layer(logic sudoku::core)

# The download has a budget, so in wasm only the inner loops are built for speed.
if(EMSCRIPTEN AND NOT SUDOKU_PAGE)
  set_source_files_properties(
    chain_step.cpp findings.cpp grade.cpp implications_evidence.cpp ladder.cpp technique.cpp
    PROPERTIES COMPILE_OPTIONS -Oz)
  set_source_files_properties(
    aligned_exclusion.cpp chains.cpp fish.cpp forcing_chains.cpp links.cpp locked_candidates.cpp
    subsets.cpp uniqueness.cpp wings.cpp
    PROPERTIES COMPILE_OPTIONS -Os)
endif()
