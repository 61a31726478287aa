function v = exact_fill_case (x, box)
% STK's exact fill distance, computed on a box of size near 1 and scaled back. In large boxes
% STK can return a distance that exceeds that from its own farthest point to the design.

warning ('off', 'Octave:nearly-singular-matrix', 'local');
warning ('off', 'Octave:singular-matrix', 'local');
scale = 2 ^ round (log2 (max (diff (box))));
[fd, ymax] = stk_filldist_exact (x / scale, box / scale);
v = struct ('x', x, 'box', box, 'fd', fd * scale, 'ymax', ymax * scale, ...
            'note', 'from STK on a box scaled to unit size: it can be wrong on large ones');
end
