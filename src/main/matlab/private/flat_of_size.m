% FLAT_OF_SIZE  X(:), after checking X's size with the identifier that STK's FUNC raises.

function x = flat_of_size (func, name, x, rows, columns)

x = real_array (x);
if ~ ismatrix (x) || size (x, 1) ~= rows || size (x, 2) ~= columns
    error (['STK:' func ':IncorrectSize'], '%s has size %s, expected [%d %d].', ...
        name, mat2str (size (x)), rows, columns);
end
x = x(:);

end
