% STK_HALFPINTL  Lower envelope of lines, computed by stk4j.
%
%   [A, B, Z] = stk_halfpintl (A, B) stands in for STK's function. Of the lines
%   with slopes A and intercepts B (columns of equal length), it returns those
%   on the lower envelope, left to right, and the breakpoints Z between them.

function [a, b, z] = stk_halfpintl (a, b)

func = 'stk_halfpintl';
count = size (a, 1);
a = flat_of_size (func, 'a', a, count, 1);
b = flat_of_size (func, 'b', b, count, 1);
if count == 0
    error ('STK:stk_halfpintl:IncorrectSize', 'a and b are empty: there is no line.');
end

packed = call_java (func, 'halfpintl', a, b);
count = (numel (packed) + 1) / 3;
a = packed(1:count);
b = packed(count+1:2*count);
z = packed(2*count+1:end);

end
