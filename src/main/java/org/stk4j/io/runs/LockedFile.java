package org.stk4j.io.runs;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.stk4j.io.tables.TextFiles;

/**
 * A file that one process holds and adds to, where each addition is on disk whole or not at all.
 */
final class LockedFile implements Closeable {
  private final Path path;
  // Not a FileChannel, which closes for good when the writing thread is interrupted.
  private final RandomAccessFile file;
  private long end;
  private List<?> lastSeen = List.of();

  private LockedFile(Path path, RandomAccessFile file) {
    this.path = path;
    this.file = file;
  }

  /** Opens or creates a file, unless another process holds it. */
  static LockedFile open(Path path, Consumer<String> notices) throws IOException {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new IOException(path + " is not a plain file");
    }
    RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
    boolean isHeld;
    try {
      // A byte that no file reaches, since on Windows a lock also keeps readers out.
      isHeld = file.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) == null;
    } catch (OverlappingFileLockException e) {
      isHeld = true;
    } catch (IOException e) {
      notices.accept(path + " is on a file system without locks; do not use it twice at once");
      isHeld = false;
    }
    if (isHeld) {
      file.close();
      throw new IOException(path + " is in use by another process");
    }
    syncFolderOf(path);
    return new LockedFile(path, file);
  }

  /** Reads through our own descriptor: closing any other would release the lock. */
  byte[] read() throws IOException {
    lastSeen = identity();
    file.seek(0);
    byte[] bytes = TextFiles.bytes(path, Channels.newInputStream(file.getChannel()), file.length());
    end = bytes.length;
    return bytes;
  }

  /** Whether another program has written, replaced or deleted the file. */
  boolean hasChanged() throws IOException {
    return !lastSeen.equals(identity());
  }

  void truncate(long length) throws IOException {
    file.setLength(length);
    end = length;
    lastSeen = identity();
  }

  void append(byte[] bytes) throws IOException {
    try {
      file.seek(end);
      file.write(bytes);
      file.getFD().sync();
    } catch (IOException e) {
      truncate(end);
      throw new IOException("cannot write " + path + ": " + e.getMessage(), e);
    }
    end += bytes.length;
    lastSeen = identity();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private List<?> identity() throws IOException {
    try {
      BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
      return Arrays.asList(attributes.fileKey(), attributes.size(), attributes.lastModifiedTime());
    } catch (NoSuchFileException e) {
      return List.of();
    }
  }

  /** Makes a new file's name last through a power cut. */
  private static void syncFolderOf(Path path) {
    Path folder = Objects.requireNonNull(path.toAbsolutePath().getParent());
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException ignored) {
      // Windows and some network file systems cannot sync a folder.
    }
  }
}
