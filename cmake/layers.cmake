# Warnings for this project's own code. The presets turn them into errors.
function(sudoku_warnings target)
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall -Wextra -Wpedantic -Wno-missing-field-initializers>)
endfunction()

# Makes every source below the current folder into the library sudoku::NAME, which uses the targets in ARGN.
function(sudoku_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(sudoku_${name} STATIC ${sources})
  add_library(sudoku::${name} ALIAS sudoku_${name})
  target_compile_features(sudoku_${name} PUBLIC cxx_std_23)
  target_include_directories(sudoku_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
    $<INSTALL_INTERFACE:include>)
  target_link_libraries(sudoku_${name} PUBLIC ${ARGN})
  sudoku_warnings(sudoku_${name})
endfunction()
