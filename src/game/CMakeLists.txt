sudoku_layer(game sudoku::core sudoku::json)
