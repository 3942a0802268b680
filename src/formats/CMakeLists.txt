sudoku_layer(formats sudoku::json)
