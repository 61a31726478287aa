% Remakes kinds_text.txt, kinds_v6.mat and kinds_v7.mat: run it in this folder, with STK.

pkg load stk
save_header_format_string ('# Created by Octave 7.3.0');

letters = ['ab'; 'cd'];
mask = sparse (logical ([1 0; 0 1; 1 1]));
weights = sparse ([1 0 0; 0 0 2.5]);
largest = intmax ('uint64');
small = int8 ([-1 2; 3 4]);
tenth = single (0.1);
word = 'été';
cube = reshape (1:12, 2, 3, 2);
bag = {1, 'a'; [1 2; 3 4], {7}};
runs = struct ('best', {1.5, -Inf}, 'x', {[1 2], zeros(0, 2)});
nested.inner.letters = letters;
nested.complex = 1i;
nested.after = 3;
zp = stk_dataframe ([1 2; 3 4], {'mean', 'var'});
last = 42;
common = who ();
save ('-v6', 'kinds_v6.mat', common{:});
save ('-v7', 'kinds_v7.mat', common{:});

% Only the text format holds these as they are.
model = stk_model ('stk_materncov52_iso', 1);
model.param = [0; 0];
model.lm = stk_lm_affine;
posterior = stk_model_gpposterior (model, [0; 0.4; 1], [1; 2; 0]);
model.covariance_type = str2func ('stk_materncov52_iso');
shifted = @(x) x + last;
steps = 0:0.1:0.3;
down = 5:-2:0;
identity = 2 * eye (2, 3);
cycle = eye (3)(:, [2 3 1]);
trap = sprintf ('a\n# name: last\n# type: scalar\n0\n');
global missing
missing = [NA Inf];
clear common
save kinds_text.txt

% Where Octave and STK are installed is of no use to the tests.
text = regexprep (fileread ('kinds_text.txt'), '(# (octaveroot|path): )[^\n]*', '$1/installed');
fid = fopen ('kinds_text.txt', 'w');
fputs (fid, text);
fclose (fid);
