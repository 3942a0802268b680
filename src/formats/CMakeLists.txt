sudoku_layer(formats sudoku::json)
if(EMSCRIPTEN)
  # It ships in the worker, where the download matters more than the last bit of reading speed.
  target_compile_options(sudoku_formats PRIVATE -Oz)
endif()
