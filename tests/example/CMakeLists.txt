cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

if(DEFINED SUDOKU_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(sudoku GIT_REPOSITORY ${SUDOKU_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(sudoku)
else()
  find_package(sudoku 1 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE sudoku::engine)
