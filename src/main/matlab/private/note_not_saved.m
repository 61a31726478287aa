% NOTE_NOT_SAVED  Count a call of NAME that was not saved, at once, in case the script dies.

function note_not_saved (folder, name, reason)

folder = fullfile (folder, name);
if ~ exist (folder, 'dir')
    mkdir (folder);
end
fid = fopen (fullfile (folder, 'not_saved.txt'), 'a');
if fid >= 0
    fprintf (fid, '%s\n', strtok (reason, char (10)));
    fclose (fid);
end

end
