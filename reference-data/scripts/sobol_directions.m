function sobol_directions (file)
% Remakes src/main/resources/org/stk4j/sampling/sobol-directions.txt from STK's output.
% Point 2^k - 1 of the sequence is m_k / 2^k on every axis, and the m_k obey the recurrence
% of the axis's primitive polynomial, which is the shortest one that fits them.

count = 16;  % three more than the largest degree
x = double (stk_sampling_sobol (2 ^ count - 1, 1111));
m = x(2 .^ (1:count) - 1, :) .* 2 .^ (1:count)';

out = fopen (file, 'w');
fprintf (out, '# Direction numbers of S. Joe and F. Y. Kuo, ACM TOMS 29(1), 2003, read off the points that\n');
fprintf (out, '# STK %s returns. One axis a line: its polynomial''s bits, then m_1 to m_degree.\n', stk_version ());
fprintf (out, '1\n');
for axis = 2:columns (m)
  for degree = 1:(count - 3)
    [polynomial, fits] = fit_recurrence (m(:, axis), degree);
    if fits, break; end
  end
  assert (fits);
  fprintf (out, '%d%s\n', polynomial, sprintf (' %d', m(1:degree, axis)));
end
fclose (out);
end

function [polynomial, fits] = fit_recurrence (m, degree)
% Every m_k is odd, so the term of each lag decides one more bit of what is left.
k = ((degree + 1):numel (m))';
rest = bitxor (m(k), m(k - degree));
polynomial = 2 ^ degree;
for lag = 1:degree
  if bitand (rest(1), 2 ^ lag)
    rest = bitxor (rest, m(k - lag) * 2 ^ lag);
    polynomial += 2 ^ (degree - lag);
  end
end
fits = ~ any (rest) && mod (polynomial, 2) == 1;
end
