sudoku_layer(coach sudoku::game sudoku::generate sudoku::logic sudoku::words)
if(EMSCRIPTEN)
  # The ladder does the searching; putting a step into words is never slow.
  target_compile_options(sudoku_coach PRIVATE -Oz)
endif()
