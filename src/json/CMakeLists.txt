sudoku_layer(json sudoku::core nlohmann_json::nlohmann_json)
target_compile_definitions(sudoku_json PUBLIC JSON_NO_IO)
