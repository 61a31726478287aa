% REAL_ARRAY  The numbers of an array or a dataframe, as full doubles.

function x = real_array (x)

x = full (double (x));
if ~ isreal (x)
    error ('stk4j:InvalidArgument', 'An argument is complex; all must be real.');
end

end
