function cases_examples (folder)
% Records what each Octave example prints, so that its Java twin is checked without Octave.

examples = fullfile (folder, '..', 'src', 'examples', 'matlab');
addpath (examples);
[~] = mkdir (fullfile (folder, 'examples'));
for name = setdiff ({dir(fullfile (examples, '*.m')).name}, 'show.m')
  script = name{1}(1:end-2);
  out = fopen (fullfile (folder, 'examples', [script '.txt']), 'w');
  fputs (out, printed_by (script));
  fclose (out);
end
end

% A function of its own keeps the script's variables apart from the caller's.
function printed = printed_by (script)
printed = evalc (script);
end
