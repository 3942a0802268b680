sudoku_layer(words sudoku::json)
