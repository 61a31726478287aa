% REAL_ARRAY  The numbers of an array or a dataframe, as full doubles.

function x = real_array (x)

if ~ isa (x, 'double') && ~ isobject (x)
    require (isempty (stk_own ('stk_predict')), 'an argument is not of doubles');
end
x = full (double (x));
if ~ isreal (x)
    error ('stk4j:InvalidArgument', 'An argument is complex; all must be real.');
end

end
