% PLAIN  The numbers of a matrix of doubles or of a dataframe; anything else is left to STK.

function x = plain (x)

if isa (x, 'stk_dataframe')
    x = double (x);
end
if ~ (isa (x, 'double') && isreal (x) && ismatrix (x)) || issparse (x)
    require (false, 'an argument is not a full matrix of real doubles');
end

end
