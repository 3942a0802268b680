sudoku_layer(formats sudoku::json)

# utfcpp is only headers, and its conda package has no CMake file. It lies beside the other libraries' headers.
find_path(UTFCPP_INCLUDE_DIR utf8/unchecked.h PATH_SUFFIXES include utf8cpp REQUIRED)
target_include_directories(sudoku_formats SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
